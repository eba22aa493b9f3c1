# arc-evolve program, format 1
background(grey)
then paint {
  blocks(2, 2) | objects(plain) | each(grow(all) | cutout | within {
    paint {
      red where largest_block(2);
    }
  } | solid) | union;
}
