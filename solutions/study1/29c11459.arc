# arc-evolve program, format 1
background(black)
then paint {
  strips(horizontal) | each(cutout | within {
    paint {
      box | tint(scene);
      grey;
    }
  } | solid) | union;
}
