# arc-evolve program, format 1
background(inside(border) | colour)
then facing(scene | marked) {
  paint {
    keep(rarest) | centre_on(scene | largest_block(1));
  }
}
