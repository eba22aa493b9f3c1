# arc-evolve program, format 1
background(azure)
then objects(plain) | filter(area, second_largest) | top | crop
