background(black)
then objects(plain) | sort(area, descending) | pass_colours(forward) | union
