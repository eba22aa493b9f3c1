# arc-evolve program, format 1
background(black)
then paint {
  drop(red) | flood(scene | drop(red) | beam(straight, scene)) where cells | each(ray(diagonal)) | union;
}
