# arc-evolve program, format 1
background(black)
then border | tint(scene | trail(horizontal, 1)) | add(scene | trail(horizontal, 1))
