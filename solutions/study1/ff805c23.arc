# arc-evolve program, format 1
background(black)
then within {
  mend(blue, symmetry)
} | window(scene | split_colours | top | crop | solid)
