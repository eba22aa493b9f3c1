# arc-evolve program, format 1
background(black)
then paint {
  green where ring(all) | boxes | gaps;
  green where keep(azure) | box and ring(all) | gaps | rectangles | each(blocks(2, 2)) | union and not scene;
}
