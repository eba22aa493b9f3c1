# arc-evolve program, format 1
background(black)
then facing(scene | nearest_side) {
  paint {
    objects(plain) | each(beam(straight, scene)) | union where drop(yellow) | box and objects(plain) | each(shift(right, 1) | elbow(scene | keep(yellow), horizontal)) | union;
    ring(right) where drop(yellow) | box;
  }
}
