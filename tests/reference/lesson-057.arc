background(black) then paint { drop(grey) | strips(vertical) | each(project(split_colours | sort(scene | keep(layer | colour) | area, ascending) | each(wrap(1)) | line_up(down, 0))) | union; }
