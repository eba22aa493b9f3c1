background(black)
then squares | filter(form, unique) | top
