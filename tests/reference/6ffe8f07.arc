background(black)
then paint {
  yellow where keep(azure) | beam(straight, scene | keep(blue));
}
