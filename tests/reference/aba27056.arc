background(black)
then paint {
  yellow where box | outside(scene) | add(beam(scene | opening, scene));
  yellow where outline | outside(scene) | spokes(diagonal) and outline | outside(scene) | fan(scene | opening);
}
