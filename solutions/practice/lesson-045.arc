# arc-evolve program, format 1
background(colour)
then every_way {
  motley | pace(scene | furthest(vertical))
}
