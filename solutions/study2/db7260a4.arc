# arc-evolve program, format 1
background(black)
then facing(scene | nearest_side | opposite) {
  paint {
    blue where nearest(scene | keep(blue) | flood(scene) | furthest(down) | add(scene | objects(plain) | reject(reach(right), smallest) | each(connect(straight)) | union));
    black where keep(blue);
  }
}
