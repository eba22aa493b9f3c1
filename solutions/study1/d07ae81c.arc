# arc-evolve program, format 1
background(colour)
then under(roles) {
  paint {
    red where specks | ray(diagonal) and not scene;
    green where specks | ray(diagonal);
  }
}
