background(black)
then keep(azure) | window(scene | keep(blue) | holes | box)
then project(earlier | drop(blue) | drop(azure) | compact) | inside(scene)
