# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    clear | paint {
      shift(right, 1);
      objects(strict) | top;
    }
  } | solid) | union;
}
