# arc-evolve program, format 1
background(black)
then paint {
  green where ring(all);
}
then paint {
  objects(plain) | having(slack, above, 4) | each(swell(all, slack { 8: 1, 16: 1, 36: 2 })) | union where not scene;
  blue where earlier | ray(down) and not scene;
}
