# arc-evolve program, format 1
background(black)
then panels | nth(1)
then paint {
  earlier | balance(left_right);
}
