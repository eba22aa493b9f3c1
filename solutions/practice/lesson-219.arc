background(orange)
then main | crop
then paint {
  earlier | rarest where not earlier | mirror(left_right) and not scene;
  blue where not scene;
}
