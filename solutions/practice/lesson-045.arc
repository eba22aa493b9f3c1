background(colour)
then every_way {
  motley | pace(scene | furthest(vertical))
}
