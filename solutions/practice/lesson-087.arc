# arc-evolve program, format 1
background(black)
then paint {
  red where split_colours | each(balance(fully)) | union and not scene;
}
