background(black)
then paint {
  azure where keep(red) | elbow(rest, horizontal);
}
