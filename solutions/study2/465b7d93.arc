# arc-evolve program, format 1
background(orange)
then holes | refit(scene | keep(rarest)) | add(scene | keep(magenta))
