background(orange)
then paint {
  keep(colour) | objects(plain) | each(approach(scene | main)) | union;
  main | solid where keep(colour);
}
