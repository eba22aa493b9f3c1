# arc-evolve program, format 1
background(black)
then keep(grey) | paint {
  grey where drop(grey) | gather(scene);
}
