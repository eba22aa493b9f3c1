background(black)
then mend(black, repetition)
