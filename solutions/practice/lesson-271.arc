background(magenta)
then panels | filter(symmetries, median) | chart(colours, up)
then show(earlier | area { 18: scene, 24: scene | mirror(left_right), 32: scene })
