background(black) then drop(grey) | split_colours | filter(slack, largest) | top | cutout
