background(black)
then objects(mixed) | each(within {
  ray(marked) | add(scene)
}) | union
