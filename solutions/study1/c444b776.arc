# arc-evolve program, format 1
background(black)
then facing(scene | nearest_side) {
  repeat {
    paint {
      every_way {
        shift(right, 10)
      };
    }
  }
}
