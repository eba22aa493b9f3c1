background(black)
then objects(plain) | sort(area, descending) | each(dot) | line_up(down, 0)
