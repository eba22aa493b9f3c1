background(black)
then paint {
  green where objects(plain) | having(hole_count, above, 0) | union;
}
