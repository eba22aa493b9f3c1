background(black)
then keep(red) | crop
then paint {
  border | gaps | project(earlier | drop(red));
}
