# arc-evolve program, format 1
background(black)
then keep(rarest) | complete_to([222/242/222], recoloured)
