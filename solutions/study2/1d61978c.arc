# arc-evolve program, format 1
background(orange)
then paint {
  azure where objects(plain) | having(grain, is, scene | grain) | union;
  red where scene;
}
