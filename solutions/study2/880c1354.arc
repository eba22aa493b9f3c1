# arc-evolve program, format 1
background(orange)
then paint {
  drop(yellow) | objects(plain) | pass_colours(forward) | union;
}
