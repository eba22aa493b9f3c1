background(black)
then panels | nth(1) | recolour(scene | divider) | mosaic(2) { self, mirror(left_right), mirror(top_bottom), rotate(halfway) }
