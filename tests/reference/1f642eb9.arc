background(black)
then paint {
  drop(azure) | hit(straight, rest);
}
