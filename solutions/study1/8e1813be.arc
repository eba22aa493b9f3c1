# arc-evolve program, format 1
background(black)
then blocks(2, 2) | crop | refit(scene | drop(grey) | compact)
