background(black) then objects(nested) | each(outside(keep(grey)) | circulate(layer | keep(grey) | area) | add(layer | keep(grey))) | union
