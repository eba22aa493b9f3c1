background(black) then objects(mixed) | each(partners(shared_colour) | area { 0: self, _: carry(keep(rarest), partner(shared_colour) | keep(rarest)) }) | union
