background(colour)
then repeat {
  paint {
    furthest(down) | crowded(horizontal, 2) | outside(scene) | shift(down, 2) | swap(orange, magenta);
  }
}
