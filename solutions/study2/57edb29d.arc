# arc-evolve program, format 1
background(yellow)
then strata | top | crop
then paint {
  earlier | rarest where trim | border and not refit(earlier | keep(azure));
  orange where trim | corners;
}
