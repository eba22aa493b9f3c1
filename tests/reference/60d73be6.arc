background(colour)
then symmetrise(both_ways, lines | crowded(straight, 4))
