# arc-evolve program, format 1
background(orange)
then paint {
  ray(down_right) where trail(down_left, 2);
  red where ray(down_left) and keep(grey) | ray(down_right);
  grey where not box and symmetrise(quarters, self) | hull;
}
