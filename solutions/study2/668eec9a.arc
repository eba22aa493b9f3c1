# arc-evolve program, format 1
background(orange)
then objects(plain) | chart(area, left) | resize(3, 5, down_right)
