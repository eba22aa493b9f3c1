# arc-evolve program, format 1
background(black)
then largest_block(1)
