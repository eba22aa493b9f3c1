# arc-evolve program, format 1
background(black)
then complete_to([.2./2.2/.2./2.2/.2./2.2], free)
