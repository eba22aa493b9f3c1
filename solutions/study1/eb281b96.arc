# arc-evolve program, format 1
background(black)
then resize(17, scene | wrap(2) | height, up_right) | ripple(horizontal, self, scene) | extend
then ring(all)
