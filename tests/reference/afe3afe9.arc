background(black)
then holes | compact | stack(scene | keep(blue) | nearest_side | quarter_turn)
