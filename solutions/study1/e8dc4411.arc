# arc-evolve program, format 1
background(colour)
then paint {
  rarest where trail(scene | marked, scene | height | plus(-1)) and not scene;
}
