background(black)
then under(roles) {
  paint {
    keep(blue) | regions | each(recolour(reveal(scene) | colour)) | union;
  }
}
