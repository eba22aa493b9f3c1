# arc-evolve program, format 1
background(black)
then split_colours | each(fractal(self)) | overlay(any)
