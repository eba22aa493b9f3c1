# arc-evolve program, format 1
background(black)
then facing(scene | grain) {
  split_colours | overlay(any)
  then paint {
    earlier | keep(grey) | centre_on(scene);
    earlier | keep(magenta) | centre_on(scene);
  }
}
