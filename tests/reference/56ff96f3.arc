background(black)
then split_colours | each(box) | union
