background(black)
then objects(plain) | each(colour { red: self, grey: approach(partner(larger)) }) | union
