# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(grow(all) | cutout | within {
    clear | paint {
      drop(grey) | colour where recolour(black) | neighboured(straight, 1) | ring(all);
      invert where recolour(black) | neighboured(straight, 1);
    }
  } | solid) | union;
}
