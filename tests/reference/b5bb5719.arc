background(orange)
then repeat {
  paint {
    shift(down_right, 1) | swap(red, grey) where shift(down_left, 1);
  }
}
