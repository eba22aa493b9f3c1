# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(swell(centre | axes, width | halved) | recolour(green)) | union where not scene;
  blue where ray(down);
}
