# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    objects(strict) | top | add(scene | shift(right, 1))
  } | solid) | union;
}
