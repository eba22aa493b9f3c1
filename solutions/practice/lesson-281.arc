# arc-evolve program, format 1
background(black)
then facing(scene | grain) {
  paint {
    black where objects(plain) | lying(off, scene | mirror(left_right)) | union;
    holes | substitute(scene, turned) where not holes | substitute(scene | drop(blue), rotated);
    holes | substitute(scene, turned) where fall(right, self) and not holes | substitute(scene | part(up_left), turned);
  }
}
