# arc-evolve program, format 1
background(black)
then paint {
  repeat {
    paint {
      contours(up, 2) | dab([..4.4.4.4/..4.4.4.4/..4.4.4.4/........./.........]);
    }
  };
  shift(down, 1);
}
