# arc-evolve program, format 1
background(black)
then append(keep(azure), down) | mosaic(2) { self, rotate(halfway) }
then paint {
  invert | reflect_in(scene) where not motley;
}
