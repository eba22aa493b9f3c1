# arc-evolve program, format 1
background(orange)
then clear | paint {
  regular;
  panels | union | stamp(scene | drop(black));
}
