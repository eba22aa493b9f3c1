background(colour) then split_colours | each(runs(horizontal, 4) | add(rest | keep(layer | colour) | fall(down, layer | runs(horizontal, 4)))) | union
