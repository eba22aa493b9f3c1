background(black)
then panels | top | add(scene | drop(grey) | fall(down, self))
