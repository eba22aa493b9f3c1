tile(2, 1)
