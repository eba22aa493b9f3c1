# arc-evolve program, format 1
background(azure)
then objects(mixed) | each(within {
  paint {
    keep(green) | ray(straight) where keep(scene | drop(magenta) | colour) | beam(scene | long_axis, scene | box);
  }
}) | union
