background(black)
then panels | filter(area, largest) | top
then paint {
  earlier | reflect_in(earlier | lines) where not scene;
  earlier | invert where earlier | reflect_in(earlier | lines);
}
