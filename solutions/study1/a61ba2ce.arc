# arc-evolve program, format 1
background(black)
then objects(plain) | compass(marked)
