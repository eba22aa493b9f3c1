background(black)
then mend(green, symmetry) | window(scene | keep(green))
