# arc-evolve program, format 1
background(orange)
then clear | paint {
  objects(plain) | each(shift(pointing, 1)) | union;
}
then boxes
