# arc-evolve program, format 1
background(black)
then paint {
  ripple(down, scene | drop(grey), scene);
}
