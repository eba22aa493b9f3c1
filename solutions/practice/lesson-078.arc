# arc-evolve program, format 1
background(colour)
then paint {
  zones | each(within {
    background(colour)
    then complete_to(scene, exact)
  } | solid) | union;
}
