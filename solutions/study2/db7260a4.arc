# arc-evolve program, format 1
background(black)
then paint {
  blue where objects(plain) | reject(reach(right), smallest) | each(connect(straight)) | union;
}
then paint {
  blue where not contours(all, 2) | box;
  black where specks;
}
