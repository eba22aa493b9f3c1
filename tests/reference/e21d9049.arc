background(black)
then every_way {
  strips(horizontal) | filter(area, largest) | top | march(horizontal, 0)
}
