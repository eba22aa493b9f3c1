background(black) then objects(plain) | sort(area, ascending) | level(right) | line_up(down, 0) | resize(scene | solid | width, scene | solid | height, down_right)
