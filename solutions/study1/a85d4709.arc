# arc-evolve program, format 1
background(green)
then strips(horizontal) | each(recolour(marked { nowhere: yellow, right: green, left: red })) | union
