background(black) then paint { main | colour where drop(main | colour) | find(scene | main | contents | crop | fractal([1./..]) | crop, recoloured); }
