background(black)
then paint {
  drop(red);
  drop(red) | reflect(toward(rest));
  green;
}
