# arc-evolve program, format 1
background(yellow)
then clear | paint {
  split_colours | nth(1);
}
then paint {
  objects(plain) | each(spokes(pointing)) | union;
}
