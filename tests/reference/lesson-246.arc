paint { bands | each(scene | clear | add(layer | keep(black)) | recolour(layer | colour) | trail(layer | long_axis | quarter_turn, layer | thickness)) | union where not keep(black); }
