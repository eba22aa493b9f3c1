prevail(grain) then paint { earlier | differing(scene) | cells | each(approach(scene | keep(layer | colour) | touching(scene | overlapping(layer)))) | union; }
