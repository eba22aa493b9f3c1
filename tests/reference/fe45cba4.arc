background(colour)
then part(right) | add(scene | part(left) | nestle(rest))
