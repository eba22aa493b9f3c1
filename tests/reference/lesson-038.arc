background(colour) then paint { drop(grey) | cells | each(symmetrise(quarters, nearest(scene | keep(grey))) | outline) | union; }
