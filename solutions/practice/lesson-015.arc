background(black)
then panels | summary
