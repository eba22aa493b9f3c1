# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | objects(loose) | each(cutout | within {
    paint {
      yellow where not keep(red);
    }
  } | solid) | union;
}
