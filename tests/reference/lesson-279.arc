background(black) then paint { drop(colour) | seep(scene); }
