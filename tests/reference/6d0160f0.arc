background(black)
then lines | add(scene | panels | filter(keep(yellow) | area, largest) | each(keep(yellow) | onto_panels | keep(yellow) | texture(layer | solid)) | union)
