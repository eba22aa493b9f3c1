# arc-evolve program, format 1
background(black)
then paint {
  zones | union | complete(turned);
}
