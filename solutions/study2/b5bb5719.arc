# arc-evolve program, format 1
background(orange)
then paint {
  ray(down_right) where trail(down_left, 2);
  red where ray(down_right) | keep(grey) and ray(down_left);
  ray(down_left) | recolour(grey) where ray(down_right);
}
