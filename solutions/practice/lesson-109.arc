# arc-evolve program, format 1
background(magenta)
then paint {
  orange where furthest(horizontal) and project(scene | alternate(up, 4));
}
then paint {
  keep(orange) | ray(diagonal) where project(scene | alternate(up, 4));
}
