background(black)
then facing(solid | long_axis) {
  trail(horizontal, 1)
  then paint {
    trail(down, split_colours | nth(1) | distance(rest) | times(2));
  }
}
