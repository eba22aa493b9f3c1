# arc-evolve program, format 1
background(black)
then show(scene | colours { 1: [555/000/000], 2: [500/050/005], 3: [005/050/500] })
