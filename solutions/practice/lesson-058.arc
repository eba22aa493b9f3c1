# arc-evolve program, format 1
background(black)
then paint {
  zones | each(within {
    paint {
      split_colours | filter(area, smallest) | each(pour(scene, left)) | union;
      colour;
    }
  } | solid) | union;
}
