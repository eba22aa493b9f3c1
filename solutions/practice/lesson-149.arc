# arc-evolve program, format 1
background(azure)
then facing(scene | nearest_side) {
  paint {
    keep(grey) | solid where not keep(grey) | ring(all) and part(up);
  }
  then paint {
    earlier | ray(scene | pointing) where box and not ray(down);
  }
}
