# arc-evolve program, format 1
background(black)
then main | texture(scene | drop(grey) | furthest(up)) | against(scene | densest) | crop
