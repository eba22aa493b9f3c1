# arc-evolve program, format 1
background(magenta)
then largest_block(2) | rest
