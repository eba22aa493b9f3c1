background(black)
then facing(keep(azure) | nearest_side) {
  fall(down, clear)
  then paint {
    maroon where keep(blue) | inside(scene | keep(azure) | trail(up, 1)) | reflect(up);
  }
}
