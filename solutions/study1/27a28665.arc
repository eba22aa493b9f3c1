# arc-evolve program, format 1
background(black)
then show(scene | objects(strict) | count { 1: [6], 2: [3], 3: [1], 5: [2] })
