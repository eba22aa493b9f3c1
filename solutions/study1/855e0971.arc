# arc-evolve program, format 1
background(colour)
then paint {
  zones | each(within {
    background(colour)
    then facing(scene | solid | long_axis) {
      trail(horizontal, 1)
    }
  } | solid) | union;
}
