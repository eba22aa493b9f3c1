background(black)
then paint {
  black where keep(green);
  ring(diagonal) where keep(green) | objects(plain) | each(approach(scene | drop(green))) | union;
}
