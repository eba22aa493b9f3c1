# arc-evolve program, format 1
background(black)
then facing(scene | keep(rarest) | nearest_side) {
  facing(scene | nearest_side | opposite) {
    clear | paint {
      objects(plain) | sort(area, descending) | line_up(down, 0);
    }
  }
}
