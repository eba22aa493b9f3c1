background(colour)
then outside(keep(black) | boxes) | add(scene | keep(black) | objects(plain) | each(add(contents) | shift(layer | pointing, length | minus(3))) | union)
