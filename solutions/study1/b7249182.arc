# arc-evolve program, format 1
background(black)
then paint {
  centre | grow(scene | opening) | ring(all) | tint(scene);
  link(straight, scene | centre);
}
