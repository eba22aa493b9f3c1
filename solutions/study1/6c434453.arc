# arc-evolve program, format 1
background(black)
then paint {
  holes | dab([020/222/020]);
}
