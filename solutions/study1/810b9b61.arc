# arc-evolve program, format 1
background(black)
then paint {
  holes | objects(plain) | each(grow(all) | cutout | within {
    paint {
      green where scene;
    }
  } | solid) | union;
}
