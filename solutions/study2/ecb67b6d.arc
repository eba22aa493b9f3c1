# arc-evolve program, format 1
background(orange)
then paint {
  azure where overlapping(scene | runs(diagonal, 3));
}
