# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    paint {
      shift(right, 1);
      objects(strict) | each(solid) | union;
    }
  } | solid) | union;
}
