background(colour) then objects(mixed) | each(recolour(colour) | add(crowded(straight, 2) | outside(layer) | recolour(layer | rarest))) | union
