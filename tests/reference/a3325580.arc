background(black)
then objects(plain) | filter(area, largest) | sort(reach(left), descending) | chart(area, down)
