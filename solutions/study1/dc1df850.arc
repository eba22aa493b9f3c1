# arc-evolve program, format 1
background(blue)
then paint {
  keep(red) | objects(plain) | each(grow(all) | cutout | within {
    keep(red)
  } | solid) | union;
}
