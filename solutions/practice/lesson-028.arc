background(black)
then paint {
  objects(nested) | each(cutout | within {
    paint {
      connect(horizontal) | holes | box;
      black where not border;
    }
  } | solid) | union;
}
