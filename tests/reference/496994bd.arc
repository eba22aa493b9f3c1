background(black)
then symmetrise(top_bottom, solid)
