# arc-evolve program, format 1
background(black)
then paint {
  strips(horizontal) | each(cutout | within {
    paint {
      solid | tint(scene);
      grey;
    }
  } | solid) | union;
}
