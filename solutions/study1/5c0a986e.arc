# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(spokes(colour { blue: up_left, red: down_right })) | union;
}
