# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | filter(length, smallest) | having(distance(scene), is, 1) | each(shift(toward(scene), area | halved)) | union;
  panels | reject(area, largest) | each(recolour(rarest)) | union;
  azure where keep(blue);
}
