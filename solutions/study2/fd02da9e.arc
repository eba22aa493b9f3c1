# arc-evolve program, format 1
background(orange)
then clear | paint {
  every_way {
    shift(up_left, 2)
  } | grow(up);
  shift(down, 1) | ring(all) where not border;
  objects(plain) | each(trail(horizontal, 4) | shift(up_right, 1) | centre) | union;
}
