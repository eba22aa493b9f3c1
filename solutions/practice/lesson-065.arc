# arc-evolve program, format 1
background(black)
then objects(plain) | each(within {
  show(scene | long_axis { vertical: scene | rotate(anticlockwise) | centre_on(scene | shift(right, 3)) | align(scene, down), horizontal: scene })
}) | union
