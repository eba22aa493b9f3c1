# arc-evolve program, format 1
background(azure)
then objects(mixed) | interlock
then clear | paint {
  keep(blue);
  drop(blue) | centre | colour where not holes | outline;
  holes | refit(scene | keep(blue) | sight(straight));
  yellow where not shift(up, 1) and not earlier;
  project(earlier | motley) where not earlier;
  orange where not scene;
  yellow;
}
