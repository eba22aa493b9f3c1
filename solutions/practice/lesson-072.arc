# arc-evolve program, format 1
background(black)
then clear | paint {
  objects(plain) | each(approach(scene | motley)) | union where not connect(straight);
  objects(mixed) | filter(area, unique) | having(distance(scene | keep(rarest)), above, 5) | each(slide(scene | bearing(scene), self)) | union;
}
