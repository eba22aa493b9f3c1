# arc-evolve program, format 1
background(orange)
then paint {
  paint {
    objects(plain) | lying(within, scene | shift(left, 2)) | each(shift(down_right, 1) | recolour(layer | colour { red: grey, grey: red })) | union;
    ray(down_right) where contours(vertical, 2) and ray(down_left);
    red where keep(colour) | ray(diagonal) and balance(diagonals) | hull;
    balance(diagonals) | hull where not border;
  };
}
