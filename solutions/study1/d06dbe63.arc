# arc-evolve program, format 1
background(black)
then paint {
  ring(all) | dab([..5/.../5..]) | extend where fan(vertical);
}
