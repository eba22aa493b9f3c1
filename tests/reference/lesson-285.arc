background(black) then paint { drop(green) | flood(scene | keep(green)); } | trim | drop(green) | reduce(scene | width | halved | halved, scene | height | halved | halved)
