# arc-evolve program, format 1
background(black)
then paint {
  ring(all) | trail(rising, 1) | recolour(grey) where not ring(diagonal) | extend and fan(vertical);
}
