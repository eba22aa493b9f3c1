background(black)
then paint {
  yellow where objects(plain) | each(outside(alternate(right, 2))) | union;
}
