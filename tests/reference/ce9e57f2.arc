background(black)
then paint {
  azure where objects(plain) | each(part(down)) | union;
}
