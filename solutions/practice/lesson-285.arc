background(black)
then drop(green) | flood(scene) | reduce(scene | width | halved | halved, scene | height | halved | halved)
