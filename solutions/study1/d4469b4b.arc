# arc-evolve program, format 1
background(black)
then show(scene | colour { blue: [050/555/050], red: [555/050/050], green: [005/005/555] })
