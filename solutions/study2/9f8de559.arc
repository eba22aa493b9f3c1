# arc-evolve program, format 1
background(orange)
then objects(mixed) | top | sight(marked) | rest
