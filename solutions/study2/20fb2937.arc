# arc-evolve program, format 1
background(orange)
then panels | top | recode(scene, up) | grow(all)
