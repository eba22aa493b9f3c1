# arc-evolve program, format 1
background(orange)
then facing(scene | pointing) {
  paint {
    furthest(right) | colour where border;
  }
  then rings
}
