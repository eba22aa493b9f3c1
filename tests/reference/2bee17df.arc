background(black)
then paint {
  green where trim | gaps | lines;
}
