background(colour)
then paint {
  ring(diagonal) | recolour(scene | split_colours | filter(extent, smallest) | top | colour) where not ring(straight);
}
