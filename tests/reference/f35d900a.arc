background(black)
then paint {
  ring(all) | split_colours | pass_colours(reversed) | union;
  grey where outline and recolour(grey) | contours(straight, 2) and not scene;
}
