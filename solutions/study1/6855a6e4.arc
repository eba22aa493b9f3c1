# arc-evolve program, format 1
background(black)
then keep(red) | add(scene | objects(mixed_loose) | each(reflect_in(largest_block(1))) | union | keep(grey))
