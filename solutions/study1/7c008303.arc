# arc-evolve program, format 1
background(black)
then panels | filter(area, largest) | top
then project(earlier | drop(azure) | drop(green)) | inside(scene)
