# arc-evolve program, format 1
background(maroon)
then pad | grow(down_right) | crop
then clear | paint {
  earlier | part(up);
  shift(down_right, 1) where part(down);
}
