background(black)
then cut(2, 2) | sort(colour { yellow: 0, maroon: 1, magenta: 2, grey: 3 }, ascending) | overlay(any)
