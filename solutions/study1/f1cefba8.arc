# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | nth(1) | link(straight, scene | outline);
  objects(plain) | each(neighboured(straight, 1) | ray(straight)) | union where interior(all) | objects(plain) | each(trail(straight, 2)) | union and not scene;
}
