# arc-evolve program, format 1
background(black)
then holes | compact | stack(scene | nearest_side | quarter_turn)
