# arc-evolve program, format 1
background(yellow)
then repeat {
  paint {
    objects(plain) | each(link(straight, scene)) | union;
  }
}
