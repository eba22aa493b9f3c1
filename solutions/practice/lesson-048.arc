# arc-evolve program, format 1
background(colour)
then paint {
  red where objects(plain) | filter(centre | area, largest) | each(corners) | union;
  red where objects(plain) | each(centre) | union | specks;
}
