# arc-evolve program, format 1
background(red)
then paint {
  bands | each(within {
    background(colour)
    then extend | trail(scene | opening, 1)
  } | solid) | union;
}
