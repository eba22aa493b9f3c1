background(black) then paint { keep(grey); motley | drop(grey) | split_colours | each(scene | keep(layer | colour) | pour(layer | trail(up, 1), down)) | union; black where akin(motley); }
