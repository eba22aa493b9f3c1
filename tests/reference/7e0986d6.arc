background(black)
then heal(rarest)
