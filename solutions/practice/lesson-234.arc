# arc-evolve program, format 1
background(black)
then objects(plain) | each(within {
  paint {
    reflect_in(scene | solid) where swell(all, 2);
    objects(plain) | each(furthest(down) | shift(down, 2) | spokes(down_right) | inside(layer | swell(all, layer | height | plus(1)))) | union;
  }
  then objects(plain) | each(hull) | union
}) | union
