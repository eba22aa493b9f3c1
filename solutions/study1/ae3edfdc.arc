# arc-evolve program, format 1
background(black)
then clear | paint {
  drop(red) | drop(blue) | gather(scene);
  scene where not drop(red) | drop(blue);
}
