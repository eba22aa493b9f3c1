background(black)
then drop(grey) | roll(down_left, scene | keep(grey) | area)
