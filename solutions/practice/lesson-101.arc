# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(cutout | within {
    background(colour)
    then negative | add(scene | drop(colour))
  } | solid) | union;
}
