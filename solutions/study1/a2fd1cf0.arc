# arc-evolve program, format 1
background(black)
then paint {
  azure where keep(red) | elbow(scene | keep(green), horizontal);
}
