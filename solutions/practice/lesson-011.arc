background(black)
then bands | sort(area, ascending) | line_up(right, 0)
