background(black)
then paint {
  azure where box | outside(scene) | add(beam(scene | opening, scene));
}
