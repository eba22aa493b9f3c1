# arc-evolve program, format 1
background(black)
then paint {
  repeat {
    paint {
      drop(red) | motley | beam(straight, scene | drop(red)) where holes;
    }
  } where not drop(red) | motley | beam(straight, scene | drop(red)) | holes and drop(red) | trail(straight, 1);
}
