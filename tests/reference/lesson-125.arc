strips(vertical) | each(trail(right, 1) | cutout) | line_up(right, 0)
