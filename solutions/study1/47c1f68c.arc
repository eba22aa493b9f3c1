# arc-evolve program, format 1
background(black)
then panels | overlay(any) | recolour(scene | colour) | mosaic(2) { self, mirror(left_right), mirror(top_bottom), rotate(halfway) }
