background(black) then paint { keep(red) | cells | each(add(sight(straight) | keep(green))) | having(area, is, 2) | each(recolour(black) | add(centre | recolour(azure))) | union; }
