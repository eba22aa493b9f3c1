background(black)
then objects(mixed) | each(recolour(colour) | add(layer | trail(horizontal, 1) | reveal(scene) | outside(layer) | centre_on(layer) | swap(colour, rarest) | drop(colour))) | union
