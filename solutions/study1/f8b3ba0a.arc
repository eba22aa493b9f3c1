# arc-evolve program, format 1
background(black)
then under(roles) {
  reduce(1, 3)
  then paint {
    dab([2/./././4]);
    green;
  }
}
