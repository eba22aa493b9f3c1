background(black)
then main | crop
