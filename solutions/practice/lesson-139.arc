# arc-evolve program, format 1
background(black)
then paint {
  complete_to([.6./333/.6.], free);
}
