background(black)
then gaps | tint(scene | mend(black, repetition))
