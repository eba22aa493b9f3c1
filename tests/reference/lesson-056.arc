prevail(grain) then paint { earlier | differing(scene) | cells | each(add(link(straight, scene | keep(layer | colour))) | inside(scene | keep(layer | colour) | ray(straight))) | union; }
