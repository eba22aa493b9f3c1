# arc-evolve program, format 1
background(orange)
then balance(left_right) | balance(top_bottom)
