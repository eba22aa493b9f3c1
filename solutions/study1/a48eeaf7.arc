# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(red);
  objects(plain) | each(approach(scene | keep(red))) | union;
}
