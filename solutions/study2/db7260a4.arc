# arc-evolve program, format 1
background(black)
then paint {
  blue where objects(plain) | having(reach(down), is, scene | width) | each(connect(straight)) | union;
}
then paint {
  blue where specks | stamp(scene | solid) and solid | furthest(down);
  black where specks;
}
