show(solid | width | modulo(2) { 0: resize(2, 2, up_right), 1: resize(2, 2, up_left) })
