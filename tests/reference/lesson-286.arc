split_colours | each(recolour(scene | colour)) | chart(index, right) | against(black)
