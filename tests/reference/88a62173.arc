background(black)
then panels | filter(pattern, unique) | top
