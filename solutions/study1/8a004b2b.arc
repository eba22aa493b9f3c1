# arc-evolve program, format 1
background(black)
then within {
  paint {
    objects(mixed) | top | complete(scaled);
  }
} | window(scene | keep(yellow) | cutout | solid)
