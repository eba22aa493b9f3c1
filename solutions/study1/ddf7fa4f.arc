# arc-evolve program, format 1
background(black)
then paint {
  drop(grey) | hit(straight, scene) | seep(scene);
}
