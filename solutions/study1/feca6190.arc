# arc-evolve program, format 1
background(black)
then resize(scene | mosaic(1) { self, self, self, self, self } | area, scene | mosaic(1) { self, self, self, self, self } | area, down_left) | trail(up_right, 1)
