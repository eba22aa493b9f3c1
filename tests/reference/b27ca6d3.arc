background(black)
then paint {
  green where objects(strict) | having(area, above, 1) | union | ring(all);
}
