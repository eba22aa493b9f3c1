background(colour)
then objects(plain) | having(area, above, 1) | each(recolour(axes { horizontal: blue, vertical: green, _: magenta })) | union
