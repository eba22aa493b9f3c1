# arc-evolve program, format 1
background(orange)
then shift(up_right, scene | area) | grow(up_right)
