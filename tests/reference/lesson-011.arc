bands | sort(width, ascending) | line_up(right, 0)
