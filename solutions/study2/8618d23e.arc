# arc-evolve program, format 1
background(maroon)
then resize(scene | width | plus(1), scene | height | plus(1), down_right)
then part(down) | add(scene | part(up) | compact)
