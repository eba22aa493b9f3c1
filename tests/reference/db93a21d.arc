background(black)
then paint {
  objects(plain) | each(swell(all, width | halved) | recolour(green)) | union where not scene;
  blue where ray(down);
}
