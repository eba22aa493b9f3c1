background(black) then drop(densest) | add(holes | recolour(scene | densest)) | crop | scale(scene | keep(densest) | width)
