background(black)
then split_colours | sort(extent, descending) | pass_colours(reversed) | union
