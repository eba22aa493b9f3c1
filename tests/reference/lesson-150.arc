background(black) then facing(outside(motley) | nearest_side) { paint { ray(up) where outside(motley) | beam(up, scene | keep(grey)); } }
