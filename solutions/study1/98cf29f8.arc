# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    blocks(2, 2) | rotate(halfway)
  } | solid) | union;
}
