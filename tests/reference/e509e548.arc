background(black)
then objects(plain) | each(recolour(neighboured(straight, 3) | area { 0: bends | area { 1: blue, 2: magenta }, _: red })) | union
