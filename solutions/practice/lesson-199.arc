# arc-evolve program, format 1
background(orange)
then paint {
  objects(plain) | having(area, above, 3) | each(prolong) | dye([82]) | union where not scene;
}
