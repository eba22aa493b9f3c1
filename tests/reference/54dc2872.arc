background(black)
then objects(mixed_strict) | sort(area, ascending) | each(scene | specks | outside(layer) | keep(layer | rarest) | area { 0: self, _: align(scene | specks | keep(layer | rarest), keep(colour) | pointing | opposite) }) | union
