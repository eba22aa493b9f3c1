background(black) then paint { scene; drop(divider) | cells | each(shift(bearing(scene | keep(divider) | gaps | overlapping(layer)), 2) | flood(scene | keep(divider))) | union; }
