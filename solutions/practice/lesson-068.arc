# arc-evolve program, format 1
background(black)
then objects(mixed) | each(within {
  paint {
    ray(pointing) | texture(scene | drop(green)) where spokes(straight);
  }
}) | union
