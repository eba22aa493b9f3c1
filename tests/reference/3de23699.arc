background(black)
then split_colours | filter(depth, largest) | top | recolour(rest | colour) | window(scene | split_colours | filter(extent, largest) | top) | trim
