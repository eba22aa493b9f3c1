# arc-evolve program, format 1
background(black)
then paint {
  drop(magenta) | seep(scene);
}
