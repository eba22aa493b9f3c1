background(black)
then paint {
  objects(mixed) | having(area, is, 1) | each(trail(right, 1) | first(scene | keep(layer | colour) | patches | minus(1), left)) | union;
  black where specks;
  colour where split_colours | having(margin, above, 0) | union;
}
