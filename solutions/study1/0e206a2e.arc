# arc-evolve program, format 1
background(black)
then objects(plain) | having(distance(scene), is, 1) | union | complete(turned)
