background(black)
then symmetrise(both_ways, split_colours | filter(symmetries, largest) | top)
