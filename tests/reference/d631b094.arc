background(black)
then bar(area, right)
