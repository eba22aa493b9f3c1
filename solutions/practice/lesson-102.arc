# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(grow(all) | cutout | within {
    under(roles) {
      paint {
        green where not scene;
        blue;
      }
    }
  } | solid) | union;
}
