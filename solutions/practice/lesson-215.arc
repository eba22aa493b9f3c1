# arc-evolve program, format 1
background(black)
then paint {
  drop(red) | gather(scene) | beam(straight, scene);
  drop(red) | gather(scene);
}
