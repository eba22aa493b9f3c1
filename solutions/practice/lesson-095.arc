# arc-evolve program, format 1
background(black)
then paint {
  specks | connect(toward(scene));
  specks | reflect_in(scene);
}
