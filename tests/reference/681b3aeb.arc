background(black)
then objects(plain) | interlock
