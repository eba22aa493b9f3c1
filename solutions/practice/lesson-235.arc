background(black)
then facing(scene | grain) {
  paint {
    colour where balance(left_right) and not scene;
  }
}
