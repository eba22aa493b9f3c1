# arc-evolve program, format 1
background(orange)
then holes | refit(scene | drop(magenta)) | add(scene | keep(magenta))
