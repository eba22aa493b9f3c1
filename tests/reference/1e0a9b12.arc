background(black)
then fall(down, clear)
