background(black)
then outside(specks)
