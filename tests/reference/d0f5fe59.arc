background(black)
then blank(objects(plain) | count, objects(plain) | count) | solid | furthest(up_left) | trail(down_right, 1) | recolour(azure)
