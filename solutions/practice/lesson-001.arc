background(black)
then keep(colour) | main | crop
