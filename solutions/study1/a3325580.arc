# arc-evolve program, format 1
background(black)
then objects(plain) | filter(area, largest) | sort(reach(left), descending) | chart(area, up)
