background(black)
then keep(rarest) | cutout
