background(black)
then split_colours | sort(area, descending) | concentric
