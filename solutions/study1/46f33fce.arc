# arc-evolve program, format 1
background(black)
then earlier | scale(2) | spread([111../111../111../...../.....])
