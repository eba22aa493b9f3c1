# arc-evolve program, format 1
background(maroon)
then resize(scene | width | plus(1), scene | height | plus(1), up_left)
then paint {
  part(down) | shift(down_right, 1);
  maroon where part(down);
}
