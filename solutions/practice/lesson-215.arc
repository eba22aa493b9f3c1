background(black)
then paint {
  every_way {
    furthest(left) | travel(right, escaping, scene | keep(red))
  } where not holes;
}
