background(orange)
then paint {
  objects(mixed) | each(cutout | within {
    paint {
      rarest where not holes and not scene;
      orange where specks;
    }
  } | solid) | union;
}
