background(black)
then symmetrise(quarters, scene)
