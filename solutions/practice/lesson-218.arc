# arc-evolve program, format 1
background(black)
then paint {
  objects(nested) | each(circulate(layer | area) | drop(grey)) | union;
}
