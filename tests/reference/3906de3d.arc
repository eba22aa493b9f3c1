background(black)
then paint {
  keep(red) | fall(up, scene);
  black where keep(red);
}
