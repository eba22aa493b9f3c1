# arc-evolve program, format 1
background(black)
then motley | paint {
  grey where drop(grey) | gather(scene);
}
