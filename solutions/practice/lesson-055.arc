# arc-evolve program, format 1
background(black)
then paint {
  bands | each(within {
    paint {
      split_colours | filter(area, smallest) | each(pour(scene, down)) | union;
      colour;
    }
  } | solid) | union;
}
