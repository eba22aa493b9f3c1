# arc-evolve program, format 1
background(black)
then blank(scene | objects(plain) | count, scene | objects(plain) | count)
then paint {
  earlier | objects(plain) | each(spokes(falling) | compact) | union;
}
