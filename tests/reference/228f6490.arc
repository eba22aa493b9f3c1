background(black)
then paint {
  holes | substitute(scene | objects(plain) | filter(colour, unique) | union, exact);
  black where objects(plain) | filter(colour, unique) | union;
}
