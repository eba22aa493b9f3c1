background(black)
then objects(plain) | filter(area, largest) | each(recolour(partner(nearest) | colour)) | union
