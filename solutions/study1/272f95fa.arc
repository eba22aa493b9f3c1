# arc-evolve program, format 1
background(black)
then under(panels) {
  border | gaps | dab([.2./463/.1.])
}
