paint { bands | each(keep(black) | ray(layer | long_axis | quarter_turn)) | union; }
