background(black) then objects(mixed) | each(counterpart(rarest, colour) | invert | centre_on(layer)) | union
