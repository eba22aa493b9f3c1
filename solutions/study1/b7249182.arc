# arc-evolve program, format 1
background(black)
then paint {
  link(straight, scene | centre);
}
then paint {
  centre | grow(straight) | ring(all) | tint(scene) where contours(straight, 2);
}
