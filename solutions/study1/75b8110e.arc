# arc-evolve program, format 1
background(black)
then drop(yellow) | split_colours | reverse | overlay(any)
then clear | paint {
  drop(maroon);
  earlier where not scene;
  scene where not earlier | connect(straight);
  keep(maroon) | box where not keep(maroon) | centre_on(scene);
}
