background(black)
then paint {
  trail(horizontal, 1);
  border | tint(scene | ray(horizontal));
}
