background(black)
then paint {
  invert;
  objects(mixed) | each(ray(straight) | inside(layer | swell(all, keep(rarest) | width))) | union;
}
