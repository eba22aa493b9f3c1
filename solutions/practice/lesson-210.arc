# arc-evolve program, format 1
background(colour)
then facing(scene | marked) {
  resize(scene | width | times(2) | plus(-1), scene | height | times(2) | plus(-1), up_left) | symmetrise(both_ways, scene | scale(2))
}
