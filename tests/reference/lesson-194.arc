background(black) then paint { keep(rarest) | flood(scene) | cells | having(path(scene | keep(rarest), scene | keep(colour), straight) | area, below, scene | keep(grey) | area) | union; }
