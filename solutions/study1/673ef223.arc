# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | stamp(scene | keep(azure) | trail(horizontal, 1)) | trail(horizontal, 1) where keep(red) | beam(horizontal, scene);
  yellow where keep(azure);
}
