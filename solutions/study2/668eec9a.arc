# arc-evolve program, format 1
background(orange)
then objects(plain) | chart(symmetries, left) | resize(3, 5, down_left)
