background(black)
then show([1.1/.1./1.1]) | first(scene | objects(strict) | count, up)
