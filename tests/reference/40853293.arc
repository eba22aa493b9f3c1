background(black)
then paint {
  connect(vertical);
  connect(horizontal);
}
