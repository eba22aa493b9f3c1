background(colour)
then objects(mixed) | each(add(drop(blue) | pivot(halfway, self)) | slide(keep(blue) | toward(layer | keep(yellow)), clear)) | union
