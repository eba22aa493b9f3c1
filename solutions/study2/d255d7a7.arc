# arc-evolve program, format 1
background(orange)
then paint {
  keep(black) | objects(plain) | each(cutout | within {
    clear | paint {
      rotate(halfway) where not connect(straight) and not scene;
    }
    then earlier | complete(exact)
  } | solid) | union;
}
