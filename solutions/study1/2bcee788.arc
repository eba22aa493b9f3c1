# arc-evolve program, format 1
background(black)
then against(green)
then paint {
  keep(colour) | reflect(toward(scene));
}
