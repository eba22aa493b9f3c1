background(black)
then paint {
  objects(mixed) | each(dock(scene)) | union;
  black where objects(mixed) | filter(rarest, commonest) | union;
}
