# arc-evolve program, format 1
background(black)
then under(roles) {
  paint {
    keep(blue) | objects(plain) | each(recolour(toward(scene | keep(green)) { up: green, up_right: red, up_left: yellow })) | union;
    holes | tint(scene | furthest(left));
  }
}
