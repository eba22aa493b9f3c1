# arc-evolve program, format 1
background(black)
then keep(red) | sight(scene | bearing(scene)) | wrap(5)
