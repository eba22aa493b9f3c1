background(black)
then objects(plain) | filter(length, largest) | summary | stretch(scene | objects(plain) | filter(length, largest) | summary | height, scene | objects(plain) | filter(length, largest) | summary | width)
