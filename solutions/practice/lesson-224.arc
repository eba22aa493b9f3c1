# arc-evolve program, format 1
background(black)
then paint {
  objects(nested) | each(cutout | within {
    under(roles) {
      paint {
        red where corners | connect(diagonal);
        black where not main;
      }
    }
  } | solid) | union;
}
