background(black)
then paint {
  trail(up_right, 2) | dab([..555/..5../...../...../.....]);
  trail(down_left, 2) | dab([...../...../...../..5../555..]);
}
