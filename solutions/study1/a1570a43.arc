# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(red) | centre_on(scene | keep(green));
  keep(green);
}
