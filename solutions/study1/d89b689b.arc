# arc-evolve program, format 1
background(black)
then paint {
  black where not keep(azure);
  cells | filter(colour, unique) | having(colour, is_not, yellow) | each(centre_on(layer | partner(nearest))) | union;
  yellow;
}
