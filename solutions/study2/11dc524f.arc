# arc-evolve program, format 1
background(orange)
then clear | paint {
  keep(red) | centre_on(scene);
  grey where keep(red) | reflect_in(scene | keep(grey) | link(straight, scene));
}
