background(yellow)
then repeat {
  paint {
    drop(colour) | link(straight, scene);
  }
}
