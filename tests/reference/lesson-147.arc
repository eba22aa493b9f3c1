background(black) then split_colours | filter(extent, smallest) | top | balance(fully) | hull then paint { green where edge(straight) and earlier | unlike(scene); } | add(earlier | outside(scene))
