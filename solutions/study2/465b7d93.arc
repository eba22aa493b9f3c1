# arc-evolve program, format 1
background(orange)
then clear | paint {
  keep(magenta);
  holes | refit(scene | drop(magenta));
}
