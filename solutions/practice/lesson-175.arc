# arc-evolve program, format 1
background(black)
then paint {
  black where not keep(grey) | trail(straight, 1) and scene;
  azure where objects(plain) | lying(off, scene | keep(grey) | trail(straight, 1)) | each(centre_on(layer | nearest(scene | link(straight, scene)))) | union;
}
then paint {
  black where not main and keep(azure) | ray(straight);
}
