background(black)
then split_colours | filter(area, largest) | top | blocks(2, 2) | crop | shrink | reveal(scene | motley | crop)
