background(black)
then paint {
  objects(mixed) | each(grow(all) | cutout | within {
    paint {
      rarest where not scene;
      box;
    }
  } | solid) | union;
}
