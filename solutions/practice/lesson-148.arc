background(black)
then split_colours | filter(slack, median) | top | cutout
