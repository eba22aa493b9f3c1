# arc-evolve program, format 1
background(orange)
then facing(scene | nearest_side) {
  clear | paint {
    keep(red) | centre_on(scene);
    grey where objects(plain) | filter(extent, largest) | each(reflect_in(link(layer | toward(scene), scene))) | union;
  }
}
