background(colour) then paint { motley | objects(mixed) | each(recolour(colour) | add(ring(all) | recolour(layer | rarest))) | union; }
