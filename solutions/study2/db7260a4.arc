# arc-evolve program, format 1
background(black)
then paint {
  blue where objects(plain) | filter(reach(right) | halved, median) | each(connect(straight)) | union;
  black where keep(blue);
}
then paint {
  earlier | rings | largest_block(1) where not keep(blue) | flood(scene);
}
