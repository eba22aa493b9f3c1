background(black)
then balance(quarters)
