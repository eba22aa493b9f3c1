background(black)
then keep(colour) | add(ring(all) | corners | tint(scene | drop(colour) | pivot(halfway, self)))
