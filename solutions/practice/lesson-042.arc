background(orange)
then paint {
  yellow where regions | filter(extent, largest) | having(surroundings | colours, is, 1) | union;
}
