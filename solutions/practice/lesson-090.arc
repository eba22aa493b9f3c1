# arc-evolve program, format 1
background(colour)
then zones | each(within {
  paint {
    blue where furthest(grain);
    blue where keep(red) | ray(scene | grain);
  }
}) | union
