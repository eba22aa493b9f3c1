append(mirror(left_right), right) | append(mirror(top_bottom), down)
