background(colour) then paint { red where objects(plain) | each(area | modulo(2) { 0: corners, 1: centre }) | union; }
