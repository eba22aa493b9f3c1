# arc-evolve program, format 1
background(black)
then panels | top | add(scene | drop(grey) | fall(down, self))
