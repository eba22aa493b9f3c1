# arc-evolve program, format 1
background(black)
then bar(area, right)
