background(black)
then paint {
  objects(mixed) | each(cutout | within {
    paint {
      circulate(scene | area) where scene;
    }
  } | solid) | union;
}
