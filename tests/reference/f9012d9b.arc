background(black)
then mend(black, repetition) | window(scene | gaps)
