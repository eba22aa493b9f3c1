background(black)
then symmetrise(both_ways, solid)
then paint {
  solid | shells | each(reveal(scene) | outside(layer | corners) | trail(straight, 2) | inside(layer)) | union where not scene;
}
