mosaic(2) { self, rotate(clockwise), rotate(anticlockwise), rotate(halfway) }
