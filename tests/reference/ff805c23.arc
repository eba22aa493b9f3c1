background(black)
then mend(blue, symmetry) | window(scene | keep(blue))
