# arc-evolve program, format 1
background(orange)
then objects(plain) | each(within {
  show(scene | long_axis { vertical: scene | shift(down, height), horizontal: scene | shift(right, width), straight: scene })
}) | union
