background(colour)
then objects(plain) | group(grain) | sort(area, descending) | dye([82]) | union
