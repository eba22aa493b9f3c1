background(black)
then show([888/888/888]) | first(scene | keep(azure) | reach(up) | times(-1) | plus(scene | reach(up)), up) | strips(horizontal) | each(index { 2: mirror(left_right), _: self }) | union
