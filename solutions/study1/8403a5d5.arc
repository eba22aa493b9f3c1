# arc-evolve program, format 1
background(black)
then paint {
  contours(right, 2) | trail(vertical, 1);
  dab([......5...5]) | ray(straight) where add(mirror(top_bottom)) | trail(right, 1);
}
