background(black)
then split_colours | filter(extent, smallest) | top | cutout
