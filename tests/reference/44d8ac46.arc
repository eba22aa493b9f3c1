background(black)
then paint {
  red where holes | objects(strict) | having(symmetries, is, 7) | union;
}
