background(magenta)
then under(blocks) {
  paint {
    connect(straight) | grow(scene | bearing(scene));
    connect(straight) | grow(straight) | tint(scene);
  }
}
