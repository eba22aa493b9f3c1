# arc-evolve program, format 1
background(orange)
then facing(scene | nearest_side | quarter_turn) {
  clear | paint {
    centre where scene;
  }
  then trail(up_right, 1)
}
