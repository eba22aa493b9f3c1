# arc-evolve program, format 1
background(black)
then objects(plain) | nest
then under(roles) {
  paint {
    project(keep(red)) | solid where not keep(blue);
  }
}
