background(black)
then objects(plain) | having(area, above, 1) | union
