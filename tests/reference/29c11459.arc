background(black)
then paint {
  grey where ray(horizontal) | strips(right) | each(centre) | union;
  ray(horizontal) | tint(scene);
}
