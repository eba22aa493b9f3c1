background(black)
then keep(green) | add(rest | shift(scene | long_axis { horizontal: right, vertical: down }, 2))
