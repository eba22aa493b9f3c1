background(black)
then show(scene | objects(mixed) | filter(area, largest) | top | keep(red) | area { 4: [0], 8: [8] })
