paint {
  specks | objects(plain) | each(scene | keep(layer | surroundings | colour) | recolour(layer | colour)) | union where specks | ray(diagonal);
}
