background(black)
then paint {
  grey where ray(horizontal) | strips(horizontal) | each(centre) | union;
  ray(horizontal) | tint(scene);
}
