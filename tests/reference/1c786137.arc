background(black)
then split_colours | filter(holes | area, largest) | top | cutout | trim
