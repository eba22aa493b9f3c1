background(black)
then split_colours | each(within {
  paint {
    reflect_in(scene | main) where not ring(all);
  }
}) | union
