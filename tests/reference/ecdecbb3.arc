background(black)
then paint {
  keep(red) | hit(straight, rest) | dab([888/828/888]);
  keep(red) | link(straight, rest);
}
