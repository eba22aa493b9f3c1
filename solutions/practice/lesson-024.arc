# arc-evolve program, format 1
background(black)
then split_colours | each(within {
  objects(plain) | each(approach(scene | main)) | union | add(scene | main)
}) | union
