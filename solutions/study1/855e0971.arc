# arc-evolve program, format 1
background(colour)
then paint {
  zones | each(within {
    background(colour)
    then trail(scene | solid | long_axis | quarter_turn, 1)
  } | solid) | union;
}
