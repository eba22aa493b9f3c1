# arc-evolve program, format 1
background(orange)
then split_colours | each(within {
  paint {
    crop | objects(plain) | each(spokes(diagonal)) | union;
  }
}) | union
