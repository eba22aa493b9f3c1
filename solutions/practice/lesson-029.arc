background(colour)
then crop
then split_colours | each(outline) | union
