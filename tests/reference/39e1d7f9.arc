background(black)
then under(panels) {
  paint {
    objects(mixed) | filter(area, largest) | union | complete(exact);
  }
}
