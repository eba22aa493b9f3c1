background(black)
then paint {
  green where centre | grow(straight);
}
