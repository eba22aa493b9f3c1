background(colour)
then keep(magenta) | add(rest | drop(yellow) | align(scene | keep(magenta) | furthest(left), down_right)) | slide(up, clear) | add(scene | keep(yellow))
