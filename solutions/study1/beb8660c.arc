# arc-evolve program, format 1
background(black)
then fall(right, scene | rest) | stack(down) | fall(down, scene) | solid
