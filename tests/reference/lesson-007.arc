background(colour) then paint { keep(grey) | travel(diagonal, bouncing, rest); } then paint { drop(grey) | flood(scene | keep(grey)); }
