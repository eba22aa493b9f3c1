# arc-evolve program, format 1
background(black)
then paint {
  green where not solid | shells | chart(index | minus(1), right) and border | contours(straight, 2);
  green where solid | strips(diagonal) | overlay(any) and border | contours(straight, 2) | shift(down, 2);
}
