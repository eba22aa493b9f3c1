# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | lying(within, scene | travel(down, bouncing, self)) | each(beam(vertical, scene)) | union;
}
