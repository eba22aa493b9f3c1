# arc-evolve program, format 1
background(green)
then clear | paint {
  scene where not blocks(3, 2);
  trim where not interior(all);
}
then paint {
  earlier where objects(mixed) | having(angle, above, 5) | each(box) | union;
  border where ring(straight);
  shift(down, 1) where not rotate(anticlockwise) and not mirror(top_bottom) and not scene;
  objects(plain) | each(connect(straight)) | union where mirror(top_bottom) and not scene;
}
