background(black) then keep(solid | centre | reveal(scene) | colour) | symmetrise(both_ways, solid)
