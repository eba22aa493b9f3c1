background(black)
then paint {
  outside(main) | objects(plain) | each(scene | main | recolour(layer | colour) | march(centre | toward(layer), 1)) | union where not main;
}
