background(black)
then objects(plain) | sort(length, descending) | dye([142]) | union
