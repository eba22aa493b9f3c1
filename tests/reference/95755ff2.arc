background(black)
then paint {
  drop(red) | inside(scene | border) | beam(straight, scene | drop(red)) where keep(red) | holes;
}
