background(colour) then paint { motley | objects(mixed) | each(keep(rarest) | hit(layer | marked | opposite, scene | keep(magenta))) | union | seep(scene); }
