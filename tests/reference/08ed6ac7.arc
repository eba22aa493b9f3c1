background(black)
then objects(plain) | sort(height, descending) | dye([1234]) | union
