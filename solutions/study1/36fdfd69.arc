# arc-evolve program, format 1
background(black)
then paint {
  yellow where objects(loose) | having(index, above, 1) | each(contents) | union;
}
