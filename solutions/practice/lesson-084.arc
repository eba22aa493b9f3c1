# arc-evolve program, format 1
background(black)
then paint {
  ray(straight) where prolong | reveal(scene) | ray(straight) and reflect_in(scene | prolong);
}
