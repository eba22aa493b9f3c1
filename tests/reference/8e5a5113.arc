background(black)
then paint {
  panels | nth(1) | rotate(clockwise) | centre_on(scene | solid);
  rotate(halfway);
}
