# arc-evolve program, format 1
background(black)
then paint {
  grey where objects(plain) | filter(shape, commonest) | top;
}
