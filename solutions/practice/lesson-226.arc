# arc-evolve program, format 1
background(black)
then specks | spread(scene | main)
