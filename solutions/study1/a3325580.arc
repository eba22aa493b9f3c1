# arc-evolve program, format 1
background(black)
then fall(up, self) | objects(plain) | filter(area, largest) | chart(area, up)
