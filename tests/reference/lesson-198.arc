background(colour) then paint { objects(plain) | having(colour, is, grey) | each(recolour(counterpart(grain, grain) | colour)) | union; }
