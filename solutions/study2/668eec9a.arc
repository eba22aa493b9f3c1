# arc-evolve program, format 1
background(orange)
then objects(plain) | chart(area, right) | resize(3, 5, down_left)
