# arc-evolve program, format 1
background(green)
then paint {
  green where not objects(plain) | each(reflect(toward(scene | keep(red)))) | union and keep(black);
  drop(black) | colour;
}
