background(black)
then paint {
  centre | grow(scene | long_axis | quarter_turn) | ring(all) | tint(scene);
  box | tint(scene) where not centre;
}
