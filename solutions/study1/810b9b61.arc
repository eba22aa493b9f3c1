# arc-evolve program, format 1
background(black)
then paint {
  prune(rest) | objects(plain) | each(cutout | within {
    paint {
      green where scene;
    }
  } | solid) | union;
}
