tile(2, 2) | mosaic(2) { rotate(halfway), rotate(clockwise), rotate(anticlockwise), self }
