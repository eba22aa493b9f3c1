background(colour)
then paint {
  magenta where keep(black) | touching(scene | keep(grey) | sight(horizontal)) | largest_block(2) | furthest(toward(scene | keep(grey)));
  orange where keep(black) | touching(scene | keep(grey) | sight(horizontal)) | objects(plain) | each(outside(largest_block(1))) | union;
}
