background(black) then paint { drop(red) | reflect_in(scene | lines) | strips(horizontal) | each(shift(right, distance(scene | lines) | minus(1))) | union; }
