background(border | colour) then paint { objects(mixed_strict) | each(drop(black) | trail(long_axis, 2) | trail(layer | drop(black) | long_axis | quarter_turn, 1) | inside(layer)) | union; }
