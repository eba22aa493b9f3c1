# arc-evolve program, format 1
background(black)
then under(panels) {
  solid | centre | dab([.2./463/.1.])
}
