# arc-evolve program, format 1
background(black)
then split_colours | each(within {
  paint {
    black where specks;
    specks | gather(scene);
  }
}) | union
