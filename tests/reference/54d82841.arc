background(black)
then paint {
  yellow where objects(plain) | each(box | outside(layer)) | union | fall(down, clear);
}
