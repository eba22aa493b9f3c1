# arc-evolve program, format 1
background(black)
then scale(scene | gaps | area) | inside(scene | solid)
then clear | paint {
  earlier | tile(4, 1) where earlier | tile(area, 2);
  earlier | solid | corners | colour where ray(straight) and earlier | tile(2, 2);
  negative where not earlier | fractal(self) and earlier | tile(2, 2);
  earlier | tile(area, 2) where not earlier | tile(2, 2) and earlier | fractal(self) | dab(scene);
}
