background(black)
then cells | sort(reach(right), ascending) | line_up(right, 0) | wrap(3) | resize(3, 3, up_left) | strips(horizontal) | each(index { 2: mirror(left_right), _: self }) | union
