background(black)
then drop(grey) | objects(plain) | having(surroundings | area, above, 0) | top | crop
