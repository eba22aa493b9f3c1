background(colour)
then swap(colour, rarest)
then part(down) | add(scene | part(up) | shift(right, furthest(down) | width))
