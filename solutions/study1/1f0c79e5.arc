# arc-evolve program, format 1
background(black)
then facing(scene | nearest_side | quarter_turn) {
  paint {
    drop(red) | colour where not ray(up_left) and trail(scene | marked { nowhere: rising, down_left: down_left, up_left: diagonal }, 1);
  }
}
