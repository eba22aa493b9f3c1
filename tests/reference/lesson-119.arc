background(colour) then solid | shells | each(reveal(scene) | repeat { add(solid | circulate(layer | reveal(earlier) | area) | drop(scene | backdrop)) }) | union
