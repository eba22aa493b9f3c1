background(colour)
then paint {
  azure where objects(strict) | having(hole_count, above, 0) | union;
}
