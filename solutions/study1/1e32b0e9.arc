# arc-evolve program, format 1
background(black)
then repeat {
  paint {
    boxes where trail(straight, 6) | balance(quarters) and not scene;
  }
}
