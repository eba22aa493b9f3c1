# arc-evolve program, format 1
background(black)
then facing(scene | nearest_side | quarter_turn) {
  paint {
    drop(red) | colour where trail(down_left, 1);
  }
  then paint {
    extend where earlier | extend;
    symmetrise(left_right, earlier) where not earlier | extend;
  }
}
