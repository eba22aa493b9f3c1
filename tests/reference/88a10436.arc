background(black)
then paint {
  objects(mixed) | filter(area, smallest) | each(partner(nearest) | centre_on(layer) | solid | inside(layer | grow(all))) | union;
}
