# arc-evolve program, format 1
background(black)
then main | crop
then paint {
  project(earlier | drop(red)) where not scene;
}
