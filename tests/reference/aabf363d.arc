background(black) then main | recolour(scene | unlike(main) | colour)
