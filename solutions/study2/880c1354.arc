# arc-evolve program, format 1
background(orange)
then paint {
  drop(yellow) | colour where objects(plain) | top;
  drop(yellow) | rarest where keep(scene | drop(yellow) | colour);
  rotate(clockwise) where drop(yellow);
}
