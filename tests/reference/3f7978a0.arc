background(black)
then keep(grey) | grow(vertical) | cutout
