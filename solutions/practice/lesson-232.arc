background(black)
then show(scene | grain { vertical: scene | drop(azure) | drop(blue) | dot, horizontal: scene | drop(azure) | drop(blue) | dot, straight: scene | keep(magenta) | dot })
