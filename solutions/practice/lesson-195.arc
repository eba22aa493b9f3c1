background(black)
then split_colours | each(within {
  paint {
    grey where main | ring(diagonal) | outline;
  }
}) | union
