# arc-evolve program, format 1
background(blue)
then paint {
  drop(black) | connect(straight) where contours(straight, 3) and not scene;
}
