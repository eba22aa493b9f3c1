# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | objects(plain) | each(grow(all) | cutout | within {
    paint {
      blue where not scene;
    }
  } | solid) | union;
}
