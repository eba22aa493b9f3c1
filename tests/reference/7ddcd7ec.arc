background(black)
then paint {
  prolong;
}
