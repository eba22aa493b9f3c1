background(colour)
then keep(magenta) | add(holes | refit(scene | drop(magenta)))
