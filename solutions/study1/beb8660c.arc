# arc-evolve program, format 1
background(black)
then fall(right, self) | stack(down)
