background(black)
then mend(black, symmetry) | window(scene | gaps)
