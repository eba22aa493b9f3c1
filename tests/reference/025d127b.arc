background(black)
then objects(plain) | each(within {
  objects(strict) | top | add(rest | shift(right, 1))
}) | union
