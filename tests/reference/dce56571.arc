background(colour)
then bar(area, right) | centre_on(scene | solid)
