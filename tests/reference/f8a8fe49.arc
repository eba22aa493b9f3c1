background(black)
then keep(red) | add(rest | objects(plain) | each(reflect_in(nearest(scene | keep(red) | runs(straight, 3)))) | union)
