# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    every_way {
      alternate(right, 2)
    }
  } | solid) | union;
}
