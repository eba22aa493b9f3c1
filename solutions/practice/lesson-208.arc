# arc-evolve program, format 1
background(orange)
then outside(scene | keep(colour) | objects(plain) | filter(margin, smallest) | union) | add(scene | keep(colour) | objects(plain) | filter(margin, smallest) | each(slide(nearest_side | opposite, scene)) | union)
