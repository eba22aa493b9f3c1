background(colour)
then paint {
  negative | solid where keep(grey) | ray(scene | bearing(scene));
}
