background(black)
then outside(scene | regular) | add(scene | nearest(scene | regular)) | cutout
