# arc-evolve program, format 1
background(black)
then paint {
  black where keep(grey);
  blue where objects(plain) | filter(area, commonest) | each(nestle(scene | keep(red))) | union;
  blue where keep(grey) | nestle(scene | compact) and border;
}
