background(colour)
then paint {
  magenta where objects(plain) | each(centre | trail(straight, 1)) | union and not scene;
}
