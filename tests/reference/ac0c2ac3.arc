background(colour)
then split_colours | sort(margin, ascending) | concentric
