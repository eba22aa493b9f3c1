background(black)
then paint { objects(plain) | filter(area, largest) | top | rest | inside(scene | objects(plain) | filter(area, largest) | top | ray(down)) | trail(vertical, 1) where objects(plain) | filter(area, largest) | top | ray(down) and not scene }
