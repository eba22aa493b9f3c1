background(black)
then inside(gaps | box) | keep(colour) | outline
then paint {
  earlier | furthest(up);
  colour where not earlier | gaps | box;
}
