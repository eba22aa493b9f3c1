background(colour)
then clear | paint {
  ring(straight) | recolour(scene | split_colours | filter(extent, smallest) | top | colour);
}
