# arc-evolve program, format 1
background(orange)
then paint {
  repeat {
    paint {
      red where keep(grey) | ring(down_right) and not border;
      trail(down_right, 2) where ray(down_left);
      grey where ring(diagonal) and not border;
    }
  } where ray(down_right) and ray(down_left);
}
