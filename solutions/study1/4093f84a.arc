# arc-evolve program, format 1
background(black)
then paint {
  grey where drop(grey) | gather(scene);
}
then keep(grey)
