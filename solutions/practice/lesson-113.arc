# arc-evolve program, format 1
background(black)
then mend(black, repetition) | differing(scene)
