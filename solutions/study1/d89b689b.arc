# arc-evolve program, format 1
background(black)
then paint {
  black where not keep(azure);
  fan(up) where interior(up);
  specks | heal(black) where fan(left);
  colour_at(up);
}
