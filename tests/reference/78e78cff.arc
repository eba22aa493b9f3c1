background(colour)
then paint {
  keep(rarest) | flood(scene | add(box | negative)) | add(beam(straight, scene));
}
