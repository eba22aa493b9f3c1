background(colour) then objects(mixed) | each(counterpart(colour, layer | rarest) | centre_on(layer) | recolour(layer | colour) | add(layer | keep(rarest))) | union
