# arc-evolve program, format 1
background(black)
then paint {
  black where objects(plain) | filter(colour, unique) | union;
  holes | substitute(scene | objects(plain) | filter(colour, unique) | union, exact);
}
