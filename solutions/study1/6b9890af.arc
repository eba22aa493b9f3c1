# arc-evolve program, format 1
background(black)
then main | crop
then paint {
  project(earlier | outside(scene)) where not scene;
}
