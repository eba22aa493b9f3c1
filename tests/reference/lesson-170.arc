background(black) then keep(grey) | add(scene | drop(grey) | pour(scene | keep(grey) | objects(plain) | filter(contents | area, smallest) | top | connect(horizontal), down))
