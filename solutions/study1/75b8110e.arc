# arc-evolve program, format 1
background(black)
then drop(yellow) | split_colours | reverse | overlay(any)
then paint {
  earlier where not scene;
}
then paint {
  black where split_colours | having(angle, is, 0) | union;
}
then paint {
  maroon where not earlier and connect(vertical);
}
