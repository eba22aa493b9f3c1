# arc-evolve program, format 1
background(black)
then paint {
  main | ray(down) | tint(scene) where not main | beam(straight, scene);
  ray(up) where main | ray(down);
}
