# arc-evolve program, format 1
background(azure)
then add(scene | nearest(scene | solid | corners)) | box | tint(scene)
