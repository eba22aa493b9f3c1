background(black)
then paint {
  keep(red) | beam(straight, scene);
  green where objects(mixed) | each(keep(red) | beam(straight, layer) | swell(all, layer | thickness | minus(1))) | union and not scene;
}
