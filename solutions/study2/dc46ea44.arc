# arc-evolve program, format 1
background(orange)
then keep(yellow) | add(scene | keep(magenta) | shift(up, 6))
then paint {
  earlier | keep(rarest) | centre_on(scene | keep(magenta)) | shift(left, 1);
}
