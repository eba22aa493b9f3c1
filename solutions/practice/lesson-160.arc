background(black)
then paint {
  link(straight, scene) | tint(scene);
  grey where link(straight, scene);
}
