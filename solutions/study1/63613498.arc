# arc-evolve program, format 1
background(black)
then paint {
  grey where objects(plain) | each(partner(same_shape)) | nth(1);
}
