# arc-evolve program, format 1
background(black)
then holes | compact
then facing(scene | pointing) {
  stack(up)
}
