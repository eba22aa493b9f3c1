background(black)
then paint {
  reflect(diagonal) | tint(scene | pivot(halfway, scene));
}
