background(black)
then motley | crop | split_colours | each(emboss(scene | keep(grey) | objects(nested) | dye(scene | drop(grey) | furthest(up) | squeeze) | union | keep(layer | colour) | crop)) | overlay(any)
