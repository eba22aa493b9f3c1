background(colour)
then paint {
  green where keep(black) | crowded(straight, 2) and keep(green);
  grey where keep(green) | touching(scene | keep(grey)) and keep(black) | crowded(straight, 2) | inside(scene) | ring(straight);
  orange where keep(green) | touching(scene | keep(grey));
  orange where keep(grey) | touching(scene | keep(green));
}
