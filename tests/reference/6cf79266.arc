background(black)
then paint {
  gaps | pack([111/111/111], recoloured);
}
