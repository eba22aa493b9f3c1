background(black) then paint { drop(grey) | objects(plain) | each(scene | recolour(grey) | overlapping(layer) | add(layer) | circulate(layer | area) | drop(grey)) | union; grey where scene; }
