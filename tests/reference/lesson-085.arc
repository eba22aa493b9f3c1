paint { mirror(transposed) | swap(scene | colour, scene | drop(colour) | drop(magenta) | colour) where keep(magenta); }
