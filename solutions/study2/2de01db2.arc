# arc-evolve program, format 1
background(black)
then split_colours | lying(off, scene | keep(yellow) | ray(horizontal)) | each(ray(horizontal)) | union
