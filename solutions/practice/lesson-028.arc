# arc-evolve program, format 1
background(black)
then paint {
  objects(nested) | each(cutout | within {
    keep(colour) | connect(straight) | holes | box | add(scene | keep(colour))
  } | solid) | union;
}
