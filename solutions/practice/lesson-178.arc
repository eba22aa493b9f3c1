# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(grow(all) | cutout | within {
    paint {
      specks | negative where shift(up_right, 1) | prune(scene | keep(rarest)) and shift(up_left, 1) | prune(scene | keep(rarest));
    }
  } | solid) | union;
}
