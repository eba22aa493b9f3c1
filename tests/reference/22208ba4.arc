background(colour)
then objects(plain) | each(partners(same_colour) | area { 0: self, _: reflect(diagonal) }) | union
