background(black)
then objects(plain) | each(colour { red: slide(toward(rest), scene), azure: self }) | union
