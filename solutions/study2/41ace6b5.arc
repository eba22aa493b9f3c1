# arc-evolve program, format 1
background(orange)
then paint {
  paint {
    specks where not keep(blue);
    keep(blue) | reflect_in(scene) | shift(down, 1);
    azure where keep(blue) | reflect_in(scene | drop(blue));
    maroon where scene;
  };
  keep(azure) | fall(up, self) | align(scene | keep(red), down);
  maroon where contours(horizontal, 2);
}
