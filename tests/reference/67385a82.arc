background(black)
then paint {
  azure where objects(strict) | having(area, above, 1) | union;
}
