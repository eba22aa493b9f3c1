# arc-evolve program, format 1
background(black)
then paint {
  objects(nested) | each(grow(all) | cutout | within {
    paint {
      rarest where ray(up);
    }
  } | solid) | union;
}
