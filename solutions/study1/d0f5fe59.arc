# arc-evolve program, format 1
background(black)
then objects(plain) | chart(index, right)
then furthest(up_right)
