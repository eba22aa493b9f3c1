# arc-evolve program, format 1
background(colour)
then alternate(left, 2) | ring(straight)
