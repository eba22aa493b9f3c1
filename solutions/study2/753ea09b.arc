# arc-evolve program, format 1
background(colour)
then paint {
  colour where not holes | specks and regions | filter(hole_count, smallest) | each(self) | union;
}
