background(orange)
then paint {
  split_colours | each(centre) | union;
}
