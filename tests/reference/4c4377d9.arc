append(mirror(top_bottom), up)
