background(black)
then keep(azure) | project(rest | cells | compass(toward(scene | keep(azure)) | opposite))
