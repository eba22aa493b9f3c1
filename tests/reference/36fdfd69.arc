background(black)
then paint {
  yellow where keep(red) | objects(loose) | each(box) | union and not keep(red);
}
