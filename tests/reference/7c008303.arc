background(black)
then keep(green) | crop
then project(earlier | drop(green) | drop(azure)) | inside(scene)
