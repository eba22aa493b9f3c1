# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    background(colour)
    then paint {
      ray(scene | solid | long_axis | quarter_turn);
    }
  } | solid) | union;
}
