background(black)
then drop(grey) | reduce(3, 3)
