background(colour)
then paint {
  keep(blue) | nearest(scene) | hit(straight, scene | keep(blue));
  red where keep(blue);
  keep(maroon) | outside(scene | keep(blue) | nearest(scene)) | gather(scene | keep(blue));
  orange;
}
