background(black)
then show(differing(mirror(left_right)) | colours { 0: [1], 1: [7] })
