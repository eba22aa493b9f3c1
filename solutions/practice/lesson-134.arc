# arc-evolve program, format 1
background(black)
then paint {
  green where objects(plain) | each(swell(all, layer | area | minus(1)) | outline) | union;
}
