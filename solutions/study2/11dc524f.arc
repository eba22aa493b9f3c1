# arc-evolve program, format 1
background(orange)
then keep(red) | centre_on(scene) | paint {
  keep(red) | centre_on(scene);
  grey where keep(red) | reflect_in(scene | keep(grey) | link(straight, scene));
}
