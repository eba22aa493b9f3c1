background(black)
then paint {
  blue where objects(strict) | having(area, is, 1) | union;
}
