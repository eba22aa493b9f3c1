background(black)
then paint {
  black where objects(plain) | each(interior(all) | alternate(right, 2)) | union;
}
