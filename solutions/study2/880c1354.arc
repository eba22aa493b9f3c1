# arc-evolve program, format 1
background(yellow)
then paint {
  rarest where drop(orange) | main;
  drop(orange) | colour where objects(plain) | top;
  rotate(clockwise) where drop(orange);
}
