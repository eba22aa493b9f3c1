# arc-evolve program, format 1
background(black)
then paint {
  ring(all) | reflect_in(scene);
  every_way {
    furthest(up) | dab([././././././5/./5])
  };
}
