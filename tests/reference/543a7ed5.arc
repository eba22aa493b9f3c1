background(colour)
then paint {
  yellow where holes;
  green where filled | ring(all);
}
