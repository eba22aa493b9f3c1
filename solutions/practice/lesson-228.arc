# arc-evolve program, format 1
background(black)
then paint {
  repeat {
    paint {
      every_way {
        furthest(left) | ray(up)
      };
    }
  } where border;
}
