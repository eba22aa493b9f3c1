background(black)
then crop | swap(colour, rarest)
