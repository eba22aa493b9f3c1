background(black)
then objects(plain) | filter(form, commonest) | top | crop
