# arc-evolve program, format 1
background(black)
then paint {
  red where holes | substitute(scene | corners, scaled);
}
