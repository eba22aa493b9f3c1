# arc-evolve program, format 1
background(black)
then part(right) | resize(scene | width, scene | area | halved | plus(1), up_right) | extend
