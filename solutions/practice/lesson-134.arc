background(black)
then paint {
  green where objects(plain) | each(swell(all, layer | area | plus(-1)) | outline) | union;
}
