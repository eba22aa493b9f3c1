background(black)
then paint {
  keep(colour) | objects(plain) | each(holes | objects(plain) | dye(scene | objects(mixed) | each(crop | squeeze) | overlay(any) | drop(colour)) | union) | union;
}
