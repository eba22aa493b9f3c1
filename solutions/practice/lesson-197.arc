# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(spokes(marked)) | union | seep(scene) where not half(right);
  drop(grey) | objects(plain) | each(spokes(marked) | inside(layer | link(diagonal, scene))) | union;
  drop(grey) | objects(plain) | lying(off, scene | furthest(left)) | each(spokes(marked) | seep(scene)) | union;
}
