background(colour)
then split_colours | sort(area, descending) | concentric
