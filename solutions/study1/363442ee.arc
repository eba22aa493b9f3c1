# arc-evolve program, format 1
background(black)
then paint {
  keep(blue) | stamp(scene | panels | nth(1));
}
