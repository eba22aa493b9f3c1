background(colour)
then objects(mixed) | each(within {
  paint {
    reflect(scene | long_axis { vertical: right, horizontal: down });
  }
}) | union
