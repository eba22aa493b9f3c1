background(grey)
then differing(scene | mirror(transposed)) | rest
