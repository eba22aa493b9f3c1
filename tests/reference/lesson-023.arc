background(colour) then objects(mixed) | each(recolour(colour) | add(spokes(diagonal) | inside(layer | swell(all, layer | drop(colour) | area)) | recolour(layer | rarest))) | union
