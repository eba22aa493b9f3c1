background(blue)
then split_colours | each(contents) | union | rest
