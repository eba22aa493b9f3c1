# arc-evolve program, format 1
background(orange)
then keep(magenta) | paint {
  holes | refit(scene | drop(magenta));
}
