background(orange)
then paint {
  drop(magenta) | link(straight, scene);
  balance(both_ways);
}
then balance(both_ways)
