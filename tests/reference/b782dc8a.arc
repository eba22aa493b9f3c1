background(black)
then paint {
  drop(azure) | flood(scene) | inside(scene | keep(rarest) | contours(straight, 2)) | recolour(scene | rarest);
  drop(azure) | flood(scene) | recolour(scene | drop(azure) | colour);
}
