background(black)
then paint {
  objects(mixed) | each(cutout | within {
    background(colour)
    then paint {
      negative | solid where not drop(colour);
    }
  } | solid) | union;
}
