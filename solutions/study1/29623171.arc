# arc-evolve program, format 1
background(black)
then facing(scene | specks | nearest_side) {
  clear | paint {
    keep(grey);
    rarest where keep(grey) | ray(down) and not zones | having(symmetries, above, 0) | each(box) | union;
  }
}
