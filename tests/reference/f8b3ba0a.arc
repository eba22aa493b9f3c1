background(black)
then split_colours | reject(area, largest) | sort(area, descending) | each(dot) | line_up(down, 0)
