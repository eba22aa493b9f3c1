# arc-evolve program, format 1
background(colour)
then paint {
  drop(yellow) | flood(self) | interior(all) where connect(straight);
  drop(black) | objects(plain) | each(ring(all)) | union where not connect(straight);
}
