background(black)
then keep(colour) | mosaic(2) { self, clear, clear, self }
then paint {
  ray(down_right) where not earlier;
  earlier;
}
