# arc-evolve program, format 1
background(black)
then dab([515/101/515])
