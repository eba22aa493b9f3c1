background(black)
then paint {
  yellow where solid | inside(scene) | recolour(blue) | neighboured(straight, 4) | ring(all);
}
