# arc-evolve program, format 1
background(black)
then paint {
  invert;
  ring(straight);
}
then paint {
  blocks(2, 2) | spread([..111../......./1.....1/1.....1/1.....1/......./..111..]);
}
