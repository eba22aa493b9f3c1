# arc-evolve program, format 1
background(orange)
then paint {
  magenta where connect(straight) and scene;
  orange where keep(maroon);
  drop(green) | gather(scene | keep(maroon) | sight(straight)) where not scene;
  maroon where not keep(green) | sight(straight) | gather(scene | keep(maroon)) and keep(green) | sight(straight);
}
