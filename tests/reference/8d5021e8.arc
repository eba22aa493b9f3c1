append(mirror(left_right), left) | mosaic(1) { mirror(top_bottom), self, mirror(top_bottom) }
