# arc-evolve program, format 1
background(black)
then centre | contours(all, scene | width | halved)
