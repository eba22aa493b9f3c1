background(black)
then paint {
  travel(up_right, ricocheting, clear);
  azure where not scene;
}
