# arc-evolve program, format 1
background(black)
then paint {
  yellow where drop(red) | ray(straight) | inside(scene | keep(azure) | trail(straight, 1)) | differing(scene | keep(blue) | flood(scene) | blocks(2, 2) | filled);
}
