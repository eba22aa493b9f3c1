background(black)
then paint {
  objects(mixed) | filter(slack, largest) | union | complete(free);
}
