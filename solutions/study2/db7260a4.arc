# arc-evolve program, format 1
background(black)
then paint {
  blue where objects(plain) | having(reach(down), is, scene | width) | each(connect(straight)) | union;
  rings | complete_to(scene | keep(blue) | stamp(scene | ray(up_left)), free);
  black where keep(blue);
}
