# arc-evolve program, format 1
background(black)
then objects(plain) | nest
then under(roles) {
  clear | paint {
    keep(blue);
    project(scene | keep(red));
  }
}
