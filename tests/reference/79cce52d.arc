background(magenta)
then drop(orange) | drop(red) | crop | roll(right, scene | keep(red) | width | minus(2)) | roll(down, scene | keep(red) | height | minus(2))
