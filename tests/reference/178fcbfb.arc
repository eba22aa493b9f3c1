background(black)
then paint {
  drop(red) | trail(horizontal, 1);
  keep(red) | ray(vertical);
}
