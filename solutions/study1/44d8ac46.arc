# arc-evolve program, format 1
background(grey)
then paint {
  red where objects(plain) | having(symmetries | halved, above, 1) | union;
}
