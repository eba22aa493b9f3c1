# arc-evolve program, format 1
background(orange)
then panels | chart(colours, up)
