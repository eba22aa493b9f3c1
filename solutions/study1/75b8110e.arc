# arc-evolve program, format 1
background(black)
then split_colours | sort(angle, descending) | overlay(any)
then clear | paint {
  drop(maroon);
  earlier | keep(magenta) | centre_on(scene);
  scene where not earlier | connect(straight);
  mirror(antitransposed) where shift(up_right, 1);
}
