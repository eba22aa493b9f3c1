background(black) then paint { drop(red) | cells | each(travel(nearest_side | opposite, escaping, scene | keep(red))) | union; }
