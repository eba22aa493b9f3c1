background(black)
then panels | filter(area, smallest) | top | onto_panels
