# arc-evolve program, format 1
background(orange)
then paint {
  yellow where regions | lying(within, scene | box | tint(scene)) | union;
}
