background(blue)
then objects(mixed) | each(within {
  paint {
    ray(marked) where trail(falling, 1) and trail(rising, 1);
  }
}) | union
