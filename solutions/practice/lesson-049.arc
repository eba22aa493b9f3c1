# arc-evolve program, format 1
background(black)
then facing(scene | grain) {
  split_colours | filter(width | modulo(2), largest) | line_up(right, 0)
}
