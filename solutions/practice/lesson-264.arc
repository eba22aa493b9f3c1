# arc-evolve program, format 1
background(azure)
then objects(mixed) | each(within {
  paint {
    azure where keep(magenta);
    colour where keep(magenta) | reflect_in(rest);
    objects(plain) | filter(area, commonest) | each(reflect(toward(scene))) | union where scene;
  }
}) | union
