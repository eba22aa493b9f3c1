# arc-evolve program, format 1
background(azure)
then paint {
  motley | objects(mixed) | each(grow(all) | cutout | within {
    under(roles) {
      paint {
        red where ring(all);
        blue where scene;
      }
    }
  } | solid) | union;
}
