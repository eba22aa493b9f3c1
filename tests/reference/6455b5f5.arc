background(black)
then paint {
  blue where regions | filter(area, largest) | union;
  azure where regions | filter(area, smallest) | union;
}
