# arc-evolve program, format 1
background(black)
then paint {
  box where panels | each(solid | inside(scene | panels | nth(1))) | union and not scene;
}
