background(black) then keep(azure) | objects(plain) | each(add(corners | connect(diagonal) | recolour(layer | contents | colour))) | union
