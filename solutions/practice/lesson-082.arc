background(yellow)
then clear | paint {
  split_colours | nth(1);
}
then paint {
  objects(plain) | each(spokes(pointing)) | union;
}
