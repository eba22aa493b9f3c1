# arc-evolve program, format 1
background(black)
then paint {
  green where objects(plain) | each(swell(all, layer | width | halved)) | union and not scene;
  blue where ray(down);
}
