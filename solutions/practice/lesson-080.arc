background(black)
then paint {
  objects(plain) | each(swell(all, layer | area) | outline) | union;
}
