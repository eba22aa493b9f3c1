background(black)
then keep(grey) | texture(rest | furthest(up)) | crop | against(scene | drop(grey) | colour_at(down))
