background(colour) then outside(main) | cells | compass(scene | main | toward(layer)) then paint { earlier | colour where solid | centre; }
