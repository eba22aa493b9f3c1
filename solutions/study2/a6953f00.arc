# arc-evolve program, format 1
background(black)
then show(scene | colour { grey: scene | resize(2, 2, up_left), orange: scene | resize(2, 2, up_right) })
