background(black)
then paint {
  yellow where keep(azure) | elbow(rest, vertical);
}
