background(colour) then paint { drop(maroon) | objects(plain) | each(furthest(up) | swell(up, scene | drop(maroon) | main | area | minus(layer | area))) | union | outside(scene) | recolour(grey); }
