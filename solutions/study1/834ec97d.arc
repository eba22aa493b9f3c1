# arc-evolve program, format 1
background(black)
then paint {
  yellow where repeat {
    paint {
      shift(up, 1) | dab([4.4.4/4.4.4/4.4.4]);
    }
  };
  shift(down, 1);
}
