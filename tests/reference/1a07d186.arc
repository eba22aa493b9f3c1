background(black)
then objects(plain) | each(area { 1: approach(scene | lines | keep(layer | colour)), _: self }) | union
