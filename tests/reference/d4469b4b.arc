background(black)
then show(colour { blue: [.5./555/.5.], red: [555/.5./.5.], green: [..5/..5/555] })
