background(black)
then split_colours | each(slack { 0: self, _: blocks(2, 2) | slide(toward(layer | rest), layer | rest) }) | union
