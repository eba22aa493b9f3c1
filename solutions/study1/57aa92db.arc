# arc-evolve program, format 1
background(black)
then objects(mixed) | nth(1) | complete(free)
then paint {
  earlier;
}
then clear | paint {
  scene where not specks;
  scene where not earlier | keep(green);
  objects(mixed) | nth(2) | complete(free) where objects(plain) | top | beam(straight, scene);
  objects(mixed) | nth(2) | complete(free) where touching(scene | keep(azure)) | complete(turned);
}
