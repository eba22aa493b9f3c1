background(colour) then objects(mixed) | group(rarest) | each(patches { 2: self, _: objects(mixed) | each(partner(nearest) | dock(layer)) | union }) | union
