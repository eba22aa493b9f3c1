background(black) then objects(plain) | each(long_axis { vertical: pivot(clockwise, furthest(down_right)) | shift(right, 1) | align(layer, down), _: self }) | union
