background(black)
then objects(strict) | summary
