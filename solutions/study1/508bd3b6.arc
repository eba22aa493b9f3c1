# arc-evolve program, format 1
background(black)
then paint {
  zones | each(within {
    background(colour)
    then paint {
      green where travel(scene | grain, ricocheting, self);
    }
  } | solid) | union;
}
