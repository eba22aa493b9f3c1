background(black) then panels | each(solid | crop | cells | nth(layer | index) | crop) | line_up(right, 0) | solid | wrap(scene | panels | top | solid | width)
