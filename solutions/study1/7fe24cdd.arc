# arc-evolve program, format 1
background(yellow)
then mosaic(2) { self, rotate(clockwise), rotate(anticlockwise), rotate(halfway) }
