# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(red);
}
then paint {
  earlier | keep(grey) | reflect_in(scene | largest_block(1));
  grey where earlier | contours(straight, 4) and earlier | ray(straight) | interior(all);
}
