# arc-evolve program, format 1
background(black)
then add(scene | ring(all) | gaps | main | recolour(green))
then paint {
  regions | each(contents) | union | reveal(earlier | gaps) where ring(all) | ray(left) and not largest_block(1);
}
