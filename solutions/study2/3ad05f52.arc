# arc-evolve program, format 1
background(black)
then paint {
  drop(azure) | seep(scene | link(scene | grain, scene));
}
then paint {
  drop(azure) | link(straight, scene) | box;
}
