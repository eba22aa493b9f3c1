background(black)
then clear | paint {
  keep(red);
  keep(grey) | objects(plain) | each(reflect_in(nearest(scene | keep(red)) | largest_block(1))) | union;
}
