# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | filter(colour, unique) | sort(angle, descending) | pass_colours(forward) | union;
}
