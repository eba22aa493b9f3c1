# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | filter(hole_count, largest) | union | objects(plain) | each(cutout | within {
    paint {
      green where scene;
    }
  } | solid) | union;
}
