background(colour)
then paint {
  orange where split_colours | reject(area, largest) | union;
}
