# arc-evolve program, format 1
background(black)
then paint {
  main | ray(down) | tint(scene | main | rest) where main | rest | beam(vertical, scene);
}
