background(black)
then paint {
  yellow where keep(grey);
  drop(yellow) | objects(mixed_strict) | each(keep(orange) | first(layer | keep(grey) | area, toward(scene | gaps)) | recolour(grey)) | union;
}
