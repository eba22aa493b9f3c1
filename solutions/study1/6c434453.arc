# arc-evolve program, format 1
background(black)
then paint {
  holes | objects(plain) | each(grow(all) | cutout | within {
    dab([2.2/.../2.2])
  } | solid) | union;
}
