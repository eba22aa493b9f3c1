background(black)
then paint {
  colour_at(up) where outside(blocks(2, 2)) | objects(mixed) | each(trail(long_axis, 1)) | union and scene;
  interior(all) | densest where outside(blocks(2, 2)) | objects(mixed) | each(trail(long_axis, 1)) | union;
}
