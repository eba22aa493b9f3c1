background(black) then drop(grey) | objects(mixed) | each(centre_on(scene | keep(grey) | touching(layer) | neighboured(straight, 1) | outside(layer | grow(straight)))) | union
