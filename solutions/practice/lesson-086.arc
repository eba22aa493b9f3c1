# arc-evolve program, format 1
background(grey)
then differing(scene | mirror(transposed)) | rest
