# arc-evolve program, format 1
background(colour)
then paint {
  drop(red) | rarest where specks | ray(diagonal) and scene;
  specks | ray(diagonal) | box | colour where specks | ray(diagonal);
}
