# arc-evolve program, format 1
background(black)
then dab([3.6/.../8.7])
