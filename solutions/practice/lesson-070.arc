# arc-evolve program, format 1
background(yellow)
then facing(scene | opening) {
  paint {
    panels | each(ray(up)) | union;
    ring(horizontal) | ray(up) where not box and not contours(vertical, 2);
    specks | ray(up) where not panels | each(ray(up)) | union | contours(vertical, 2) and not scene;
  }
}
