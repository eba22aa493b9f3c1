background(orange)
then border | grow(all) | tint(scene | border | tint(scene | solid)) | grow(scene | opening)
