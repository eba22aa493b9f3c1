background(black) then paint { rarest where gaps | overlapping(scene | keep(rarest) | flood(scene) | swell(straight, 2)) and not keep(rarest) | flood(scene); }
