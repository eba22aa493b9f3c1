# arc-evolve program, format 1
background(orange)
then clear | paint {
  scene where not touching(scene | keep(grey));
}
then paint {
  complete_to([030/.5.], turned);
  earlier where not earlier | outside(scene) | motley;
}
