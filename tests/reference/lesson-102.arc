background(black) then paint { objects(mixed) | each(recolour(colour) | add(ring(all) | recolour(layer | rarest))) | union; }
