# arc-evolve program, format 1
background(black)
then against(green)
then paint {
  main | reflect(toward(scene));
}
