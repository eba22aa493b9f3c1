# arc-evolve program, format 1
background(orange)
then resize(16, 16, scene | marked)
then swell(straight, scene | width) | edge(straight)
