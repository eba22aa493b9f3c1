background(colour) then drop(grey) | crop | append(mirror(left_right), right) | tile(scene | keep(grey) | area, 1) | half(left)
