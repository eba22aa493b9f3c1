background(black)
then paint {
  yellow where holes;
}
