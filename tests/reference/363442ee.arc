background(black)
then paint {
  keep(blue) | stamp(scene | panels | nth(1));
}
