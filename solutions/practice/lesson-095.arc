background(black)
then paint {
  specks | connect(straight) where gaps | lines;
  specks | reflect_in(scene);
}
