# arc-evolve program, format 1
background(magenta)
then paint {
  bands | each(within {
    paint {
      keep(black) | ray(scene | nearest_side);
    }
  } | solid) | union;
}
