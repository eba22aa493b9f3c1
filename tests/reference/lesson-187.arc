background(black) then drop(grey) then march(marked, 0) | add(scene) | inside(scene | box | swell(scene | marked, earlier | keep(grey) | area | times(scene | length))) | recolour(colour)
