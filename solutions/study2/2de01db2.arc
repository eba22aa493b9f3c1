# arc-evolve program, format 1
background(blue)
then paint {
  strips(horizontal) | each(cutout | within {
    background(colour)
    then heal(orange) | negative
  } | solid) | union;
}
