background(black)
then split_colours | filter(extent, largest) | top | symmetrise(both_ways, scene)
