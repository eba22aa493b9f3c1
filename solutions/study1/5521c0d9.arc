# arc-evolve program, format 1
background(black)
then mirror(top_bottom) | objects(plain) | each(approach(scene)) | union
