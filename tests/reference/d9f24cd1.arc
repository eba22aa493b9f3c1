background(black)
then paint {
  keep(red) | travel(up, dodging_right, rest);
}
