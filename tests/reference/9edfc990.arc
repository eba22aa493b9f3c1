background(black) then paint { keep(blue) | seep(scene | gaps); }
