background(black) then paint { keep(grey) | sight(all) | cells | each(approach(scene | keep(grey))) | union; } | window(keep(grey) | grow(all))
