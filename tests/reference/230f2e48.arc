background(colour)
then paint {
  keep(red) | outside(touching(scene | keep(grey))) | objects(plain) | each(pivot(clockwise, layer | nearest(scene)) | add(layer | pivot(anticlockwise, layer | nearest(scene))) | objects(plain) | sort(distance(scene | solid | centre), descending) | top) | union;
  orange where keep(red) and not keep(red) | touching(scene | keep(grey));
}
