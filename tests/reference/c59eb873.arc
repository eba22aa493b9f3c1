scale(2)
