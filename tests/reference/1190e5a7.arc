background(colour)
then panels | summary
